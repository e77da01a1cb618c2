// The files of `lexicon`, compiled in. A test fails when they differ from those on disk.
#pragma once
#include <stddef.h>

typedef struct {
    const unsigned char *_Nonnull bytes;
    size_t length;
} clexicon_text;

/// The files of concepts, one after another.
clexicon_text clexicon_concepts(void);
/// The lists of everyday words, one after the other.
clexicon_text clexicon_words(void);
/// Which kinds of shop could sell each department's goods.
clexicon_text clexicon_departments(void);
/// What each chain is.
clexicon_text clexicon_chains(void);
