// The lexicon, the tables and the sample, compiled into the program. A test fails when a file is not listed.
#pragma once
#include <stddef.h>

typedef struct {
    const char *_Nonnull name;
    const unsigned char *_Nonnull bytes;
    size_t length;
} resource_file;

const resource_file *_Nonnull resource_files(void);
size_t resource_count(void);
