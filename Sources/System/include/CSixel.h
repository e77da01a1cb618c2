// libsixel, loaded only when a terminal says that it shows sixel pictures.
#pragma once
#include <stdbool.h>

typedef int (*csixel_writer)(char *bytes, int count, void *context);

bool csixel_load(void);

/// Hands a picture's escape sequence to `write`, piece by piece. It dithers the pixels, three bytes each, in place.
bool csixel_encode(unsigned char *pixels, int width, int height, int colors, csixel_writer write, void *context);
