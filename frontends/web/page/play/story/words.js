// Finds the word of the transcript that was clicked.

const WORDS = new Intl.Segmenter(undefined, { granularity: "word" });
/** The pixels by which a click may miss a word. */
const SLACK = 4;

/** The text node and the offset in it that are nearest to a point. @param {number} x @param {number} y */
function caretAt(x, y) {
  if (typeof document.caretPositionFromPoint === "function") {
    return document.caretPositionFromPoint(x, y);
  }
  // Older versions of Safari have only this.
  const range = document.caretRangeFromPoint(x, y);
  return range && { offsetNode: range.startContainer, offset: range.startOffset };
}

/** The word under the pointer, in lower case, if there is one. @param {MouseEvent} event */
export function clickedWord({ clientX: x, clientY: y }) {
  const caret = caretAt(x, y);
  if (!(caret?.offsetNode instanceof Text)) return undefined;
  const { offsetNode: node, offset } = caret;
  /** @param {Intl.SegmentData | undefined} word */
  const isHit = (word) => {
    if (!word?.isWordLike) return false;
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word.segment.length);
    /** @param {number} at @param {number} start @param {number} end */
    const isNear = (at, start, end) => at > start - SLACK && at < end + SLACK;
    const boxes = [...range.getClientRects()];
    return boxes.some((box) => isNear(x, box.left, box.right) && isNear(y, box.top, box.bottom));
  };
  const segments = WORDS.segment(node.data);
  const word = [offset, offset - 1].map((it) => segments.containing(it)).find(isHit);
  return word?.segment.toLowerCase();
}
