#include "web/assets.h"

#include <string.h>

#define HTML "text/html; charset=utf-8"
#define SVG "image/svg+xml"
#define CSS "text/css; charset=utf-8"
#define JS "text/javascript; charset=utf-8"

static const unsigned char index_html[] = {
#include "index.html.inc"
};
static const unsigned char icon_svg[] = {
#include "icon.svg.inc"
};
static const unsigned char board_css[] = {
#include "board.css.inc"
};
static const unsigned char controls_css[] = {
#include "controls.css.inc"
};
static const unsigned char page_css[] = {
#include "page.css.inc"
};
static const unsigned char api_js[] = {
#include "api.js.inc"
};
static const unsigned char dom_js[] = {
#include "dom.js.inc"
};
static const unsigned char edit_js[] = {
#include "edit.js.inc"
};
static const unsigned char editor_js[] = {
#include "editor.js.inc"
};
static const unsigned char english_js[] = {
#include "english.js.inc"
};
static const unsigned char examples_js[] = {
#include "examples.js.inc"
};
static const unsigned char gestures_js[] = {
#include "gestures.js.inc"
};
static const unsigned char grid_js[] = {
#include "grid.js.inc"
};
static const unsigned char korean_js[] = {
#include "korean.js.inc"
};
static const unsigned char language_js[] = {
#include "language.js.inc"
};
static const unsigned char link_js[] = {
#include "link.js.inc"
};
static const unsigned char main_js[] = {
#include "main.js.inc"
};
static const unsigned char notice_js[] = {
#include "notice.js.inc"
};
static const unsigned char options_js[] = {
#include "options.js.inc"
};
static const unsigned char pad_js[] = {
#include "pad.js.inc"
};
static const unsigned char paste_js[] = {
#include "paste.js.inc"
};
static const unsigned char play_js[] = {
#include "play.js.inc"
};
static const unsigned char progress_js[] = {
#include "progress.js.inc"
};
static const unsigned char result_js[] = {
#include "result.js.inc"
};
static const unsigned char share_js[] = {
#include "share.js.inc"
};
static const unsigned char tile_js[] = {
#include "tile.js.inc"
};
static const unsigned char timeline_js[] = {
#include "timeline.js.inc"
};
static const unsigned char viewer_js[] = {
#include "viewer.js.inc"
};
static const unsigned char watch_js[] = {
#include "watch.js.inc"
};

static const WebAsset assets[] = {
    {"/", HTML, index_html, sizeof index_html},
    {"/icon.svg", SVG, icon_svg, sizeof icon_svg},
    {"/board.css", CSS, board_css, sizeof board_css},
    {"/controls.css", CSS, controls_css, sizeof controls_css},
    {"/page.css", CSS, page_css, sizeof page_css},
    {"/api.js", JS, api_js, sizeof api_js},
    {"/dom.js", JS, dom_js, sizeof dom_js},
    {"/edit.js", JS, edit_js, sizeof edit_js},
    {"/editor.js", JS, editor_js, sizeof editor_js},
    {"/english.js", JS, english_js, sizeof english_js},
    {"/examples.js", JS, examples_js, sizeof examples_js},
    {"/gestures.js", JS, gestures_js, sizeof gestures_js},
    {"/grid.js", JS, grid_js, sizeof grid_js},
    {"/korean.js", JS, korean_js, sizeof korean_js},
    {"/language.js", JS, language_js, sizeof language_js},
    {"/link.js", JS, link_js, sizeof link_js},
    {"/main.js", JS, main_js, sizeof main_js},
    {"/notice.js", JS, notice_js, sizeof notice_js},
    {"/options.js", JS, options_js, sizeof options_js},
    {"/pad.js", JS, pad_js, sizeof pad_js},
    {"/paste.js", JS, paste_js, sizeof paste_js},
    {"/play.js", JS, play_js, sizeof play_js},
    {"/progress.js", JS, progress_js, sizeof progress_js},
    {"/result.js", JS, result_js, sizeof result_js},
    {"/share.js", JS, share_js, sizeof share_js},
    {"/tile.js", JS, tile_js, sizeof tile_js},
    {"/timeline.js", JS, timeline_js, sizeof timeline_js},
    {"/viewer.js", JS, viewer_js, sizeof viewer_js},
    {"/watch.js", JS, watch_js, sizeof watch_js},
};

const WebAsset *web_asset_find(const char *path)
{
    for (size_t i = 0; i < sizeof assets / sizeof *assets; i++)
        if (strcmp(assets[i].path, path) == 0)
            return &assets[i];
    return NULL;
}
