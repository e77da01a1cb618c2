// libcurl, loaded on first use: linking it would slow every command and put network code into the offline ones.
#pragma once
#include <curl/curl.h>
#include <stdbool.h>

#define CCURL_FUNCTIONS(X) \
    X(easy_init) X(easy_cleanup) X(easy_strerror) X(multi_init) X(multi_cleanup) X(multi_add_handle) \
    X(multi_remove_handle) X(multi_perform) X(multi_poll) X(multi_info_read)

typedef struct {
#define CCURL_FIELD(name) __typeof__(curl_##name) *name;
    CCURL_FUNCTIONS(CCURL_FIELD)
#undef CCURL_FIELD
} ccurl_functions;

/// Loads and initialises libcurl, or returns NULL when it is not installed. Call it once, before anything below.
const ccurl_functions *ccurl_load(void);

// Swift cannot call variadic functions, so each argument type has its own.
CURLcode ccurl_set_number(CURL *handle, CURLoption option, long value);
CURLcode ccurl_set_text(CURL *handle, CURLoption option, const char *value);
CURLcode ccurl_set_pointer(CURL *handle, CURLoption option, void *value);
CURLcode ccurl_set_callback(CURL *handle, CURLoption option, curl_write_callback value);
long ccurl_status(CURL *handle);
/// A proxy's answer to the request for a tunnel, or 0.
long ccurl_proxy_status(CURL *handle);
long ccurl_retry_after(CURL *handle);
bool ccurl_did_send(CURL *handle);
