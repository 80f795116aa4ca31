#include "judge/diagnosis/suspect.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

Suspect *suspects_add(Suspects *suspects, Mistake mistake, Model model, const char *detail)
{
    assert(suspects->count < MAX_SUSPECTS);
    Suspect *suspect = &suspects->all[suspects->count++];
    *suspect = (Suspect){.mistake = mistake, .model = model};
    snprintf(suspect->detail, DETAIL_SIZE, "%s", detail);
    return suspect;
}

void suspect_append(Suspect *suspect, const char *text)
{
    size_t length = strlen(suspect->detail);
    snprintf(suspect->detail + length, DETAIL_SIZE - length, "%s", text);
}

void suspect_append_set(Suspect *suspect, unsigned set, bool are_directions)
{
    for (int bit = 0; set >> bit; bit++) {
        char number[16];
        snprintf(number, sizeof number, "%d", bit + 1);
        int more = __builtin_popcount(set >> (bit + 1));
        if (set >> bit & 1) {
            suspect_append(suspect, " ");
            suspect_append(suspect, are_directions ? maxtile_direction_name(bit) : number);
            suspect_append(suspect, more == 0 ? "" : more == 1 ? " or" : ",");
        }
    }
}
