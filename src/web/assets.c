#include "web/assets.h"

#include <string.h>

#define HTML "text/html; charset=utf-8"

static const unsigned char index_html[] = {
#include "index.html.inc"
};

static const WebAsset assets[] = {
    {"/", HTML, index_html, sizeof index_html},
};

const WebAsset *web_asset_find(const char *path)
{
    for (size_t i = 0; i < sizeof assets / sizeof *assets; i++)
        if (strcmp(assets[i].path, path) == 0)
            return &assets[i];
    return NULL;
}
