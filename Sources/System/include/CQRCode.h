// libqrencode, loaded only when a code is wanted, and declared here so that its headers are not needed.
#pragma once

/// Returns `side` rows of `side` bytes, each 1 for a dark module, for the caller to free. Returns NULL when the text
/// is too long or the library is not installed.
unsigned char *_Nullable cqrcode_encode(const char *_Nonnull text, int *_Nonnull side);
