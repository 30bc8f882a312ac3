//! The main screen, against the manual's sample.
