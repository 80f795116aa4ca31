/* cJSON, made strict and bounded. A tree lives in one allocation, sized before the parse. */
#ifndef READ_JSON_H
#define READ_JSON_H

#include <cJSON.h>

#include "read/json_scan.h"

/* A saved game of 64 by 64 has about 20,600. */
enum { JSON_MAX_VALUES = 65536 };

/* The tree may point into it, so never copy one. */
typedef struct {
    Text text;
    const cJSON *root;
    void *memory; /* NULL if the tree fits in `room` */
    cJSON room[16];
} Json;

/* The text holds one value, and must outlast the tree. Call json_free after a success. */
bool json_parse(Text text, Json *json, Problem *problem);
void json_free(Json *json);

/* Where the value starts in the text. It walks the tree, so keep it for errors. */
const char *json_place(const Json *json, const cJSON *value);

/* Gives the problem the value's line and column, and returns false. */
bool json_blame(const Json *json, const cJSON *value, Problem *problem);

#endif
