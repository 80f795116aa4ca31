/* The files of the web page, which the build embeds in the binary. */
#ifndef SERVICE_WEB_ASSETS_H
#define SERVICE_WEB_ASSETS_H

#include <stddef.h>

/* Send this with every asset. It lets the page use only its own files and server, forbids inline
 * scripts and styles, and stops other sites from showing the page in a frame. */
#define WEB_CONTENT_SECURITY_POLICY                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "                    \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "            \
    "require-trusted-types-for 'script'"

typedef struct {
    const char *path;
    const char *content_type;
    const unsigned char *bytes; /* with no '\0' after them */
    size_t size;
} WebAsset;

/* The asset at a URL path, or NULL; "/" is the page. Assets last as long as the process. */
const WebAsset *web_asset_find(const char *path);

#endif
