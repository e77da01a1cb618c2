#include "CMarkup.h"
#include <libxml/HTMLparser.h>
#include <libxml/parser.h>

void cmarkup_initialise(void) { xmlInitParser(); }

typedef struct {
    cmarkup_events events;
    cmarkup_outcome outcome;
} reading;

static reading *state(void *parser) { return ((xmlParserCtxtPtr)parser)->_private; }

static void on_open(void *parser, const xmlChar *name, const xmlChar **attributes) {
    cmarkup_events events = state(parser)->events;
    if (!events.open(events.context, (const char *)name)) xmlStopParser(parser);
}

static void on_close(void *parser, const xmlChar *name) {
    state(parser)->events.close(state(parser)->events.context, (const char *)name);
}

static void on_text(void *parser, const xmlChar *text, int length) {
    state(parser)->events.text(state(parser)->events.context, text, length);
}

static void on_xml_open(
    void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int namespace_count,
    const xmlChar **namespaces, int attribute_count, int defaulted_count, const xmlChar **attributes) {
    cmarkup_events events = state(parser)->events;
    if (!events.open(events.context, (const char *)name)) {
        xmlStopParser(parser);
        return;
    }
    // Five pointers each: name, prefix, namespace, and the start and end of the value.
    for (const xmlChar **each = attributes; each < attributes + 5 * attribute_count; each += 5) {
        events.attribute(events.context, (const char *)each[0], each[3], (int)(each[4] - each[3]));
    }
}

static void on_xml_close(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    on_close(parser, name);
}

static void on_entity(
    void *parser, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id, xmlChar *content) {
    state(parser)->outcome.declares_entities = true;
    xmlStopParser(parser);
}

static void on_error(void *parser, const xmlError *error) {
    cmarkup_outcome *outcome = &state(parser)->outcome;
    if (error->level == XML_ERR_FATAL && outcome->error_line == 0) outcome->error_line = error->line ?: 1;
}

cmarkup_outcome cmarkup_parse_xml(const unsigned char *bytes, int length, cmarkup_events events) {
    xmlParserCtxtPtr parser = xmlNewParserCtxt();
    if (!parser) return (cmarkup_outcome){.error_line = 1};
    reading current = {events};
    parser->_private = &current;
    *parser->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC, .startElementNs = on_xml_open, .endElementNs = on_xml_close,
        .characters = on_text, .cdataBlock = on_text, .ignorableWhitespace = on_text, .entityDecl = on_entity,
        .serror = (xmlStructuredErrorFunc)on_error,
    };
    xmlCtxtReadMemory(parser, (const char *)bytes, length, NULL, NULL, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    xmlFreeParserCtxt(parser);
    return current.outcome;
}

void cmarkup_parse_html(const unsigned char *bytes, int length, cmarkup_events events) {
    htmlParserCtxtPtr parser = htmlNewParserCtxt();
    if (!parser) return;
    reading current = {events};
    parser->_private = &current;
    *parser->sax = (xmlSAXHandler){
        .startElement = on_open, .endElement = on_close, .characters = on_text, .cdataBlock = on_text,
        .ignorableWhitespace = on_text,
    };
    int options = HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
    htmlCtxtReadMemory(parser, (const char *)bytes, length, NULL, "UTF-8", options);
    xmlFreeParserCtxt(parser);
}
