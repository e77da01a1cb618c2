// The files of `fixtures`, compiled in. A test fails when the two lists differ.
#pragma once
#include <stddef.h>

typedef struct {
    const char *_Nonnull name;
    const unsigned char *_Nonnull bytes;
    size_t length;
} csample_file;

const csample_file *_Nonnull csample_files(void);
size_t csample_count(void);
