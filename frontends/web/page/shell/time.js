// Times, in words.

/** @type {[number, Intl.RelativeTimeFormatUnit][]} */
const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
];

/** @param {number | null} written In seconds since 1970. */
export function ago(written) {
  if (written === null) return "";
  const age = Date.now() / 1000 - written;
  const unit = UNITS.find(([seconds]) => age >= seconds);
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(age / unit[0]), unit[1]);
}
