#include "CCurl.h"
#include <dlfcn.h>

static ccurl_functions functions;
static CURLcode (*set)(CURL *, CURLoption, ...);
static CURLcode (*get)(CURL *, CURLINFO, ...);

const ccurl_functions *ccurl_load(void) {
    void *library = dlopen("libcurl.so.4", RTLD_LAZY);
    if (!library) return NULL;
#define CCURL_BIND(name) if (!(functions.name = dlsym(library, "curl_" #name))) return NULL;
    CCURL_FUNCTIONS(CCURL_BIND)
    set = dlsym(library, "curl_easy_setopt");
    get = dlsym(library, "curl_easy_getinfo");
    CURLcode (*initialise)(long) = dlsym(library, "curl_global_init");
    return set && get && initialise && initialise(CURL_GLOBAL_DEFAULT) == CURLE_OK ? &functions : NULL;
}

CURLcode ccurl_set_number(CURL *handle, CURLoption option, long value) { return set(handle, option, value); }
CURLcode ccurl_set_text(CURL *handle, CURLoption option, const char *value) { return set(handle, option, value); }
CURLcode ccurl_set_pointer(CURL *handle, CURLoption option, void *value) { return set(handle, option, value); }
CURLcode ccurl_set_callback(CURL *handle, CURLoption option, curl_write_callback value) {
    return set(handle, option, value);
}

long ccurl_status(CURL *handle) {
    long status = 0;
    get(handle, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

long ccurl_proxy_status(CURL *handle) {
    long status = 0;
    get(handle, CURLINFO_HTTP_CONNECTCODE, &status);
    return status;
}

long ccurl_retry_after(CURL *handle) {
    curl_off_t seconds = 0;
    get(handle, CURLINFO_RETRY_AFTER, &seconds);
    return (long)seconds;
}

bool ccurl_did_send(CURL *handle) {
    long bytes = 0;
    get(handle, CURLINFO_REQUEST_SIZE, &bytes);
    return bytes > 0;
}
