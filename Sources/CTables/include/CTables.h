// The files of `tables`, compiled in. A test fails when they differ from those on disk.
#pragma once
#include <stddef.h>

typedef struct {
    const unsigned char *_Nonnull bytes;
    size_t length;
} ctables_text;

ctables_text ctables_categories(void);
ctables_text ctables_highlights(void);
ctables_text ctables_holidays(void);
ctables_text ctables_map_kinds(void);
ctables_text ctables_metro(void);
