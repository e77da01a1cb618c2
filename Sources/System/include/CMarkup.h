// libxml2's event parsers for XML and HTML.
#pragma once
#include <stdbool.h>

/// Receives a document piece by piece. All text is UTF-8.
typedef struct {
    void *_Nonnull context;
    /// Returns false to stop the parse.
    bool (*_Nonnull open)(void *_Nonnull context, const char *_Nonnull name);
    void (*_Nonnull attribute)(
        void *_Nonnull context, const char *_Nonnull name, const unsigned char *_Nonnull value, int length);
    void (*_Nonnull text)(void *_Nonnull context, const unsigned char *_Nonnull text, int length);
    void (*_Nonnull close)(void *_Nonnull context, const char *_Nonnull name);
} cmarkup_events;

typedef struct {
    /// The line of the first fatal error, or 0.
    int error_line;
    bool declares_entities;
} cmarkup_outcome;

/// Call it once, before anything below.
void cmarkup_initialise(void);

/// Parses UTF-8, whatever the document declares. Stops at an entity declaration, and never opens a file or socket.
cmarkup_outcome cmarkup_parse_xml(const unsigned char *_Nullable bytes, int length, cmarkup_events events);

/// Parses a UTF-8 fragment as forgivingly as a browser would. Attributes are not reported.
void cmarkup_parse_html(const unsigned char *_Nullable bytes, int length, cmarkup_events events);
