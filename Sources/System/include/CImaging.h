// libjpeg and libpng, which report errors with longjmp and macros that Swift cannot use.
#pragma once
#include <stdbool.h>
#include <stddef.h>

/// Rows of red, green and blue bytes. The caller frees `pixels`, which is NULL on failure or when only measuring.
typedef struct {
    int width, height;
    unsigned char *_Nullable pixels;
} cimaging_bitmap;

/// With `wanted_side` 0, only measures. Otherwise decodes, at the cheapest scale whose longer side is that or more.
cimaging_bitmap cimaging_read_jpeg(const unsigned char *_Nonnull bytes, size_t length, int wanted_side);

/// With `wanted_side` 0, only measures. Otherwise decodes at full size, over white.
cimaging_bitmap cimaging_read_png(const unsigned char *_Nonnull bytes, size_t length, int wanted_side);

/// Returns a JPEG file that the caller frees, or NULL.
unsigned char *_Nullable cimaging_write_jpeg(
    const unsigned char *_Nonnull pixels, int width, int height, int quality, unsigned long *_Nonnull length);
