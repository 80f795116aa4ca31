#include "service/web/assets.h"

#include <string.h>

/* By a file's extension. */
#define TYPE_html "text/html; charset=utf-8"
#define TYPE_svg "image/svg+xml"
#define TYPE_css "text/css; charset=utf-8"
#define TYPE_js "text/javascript; charset=utf-8"

static const WebAsset assets[] = {
#include "page_files.inc" /* the Makefile writes a row for each file in this folder */
};

const WebAsset *web_asset_find(const char *path)
{
    for (size_t i = 0; i < sizeof assets / sizeof *assets; i++)
        if (strcmp(assets[i].path, path) == 0)
            return &assets[i];
    return NULL;
}
