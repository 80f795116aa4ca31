/* `maxtile split` and `maxtile merge`. The pieces here are a file of the first format, which every
 * later release must still merge. Their board reaches 64, through the third piece alone. */
#include "support/command.h"

#define ID(rest) "\"id\":\"split1:bdcc109b7e5a3781:" rest "\""
#define PIECE(id, moves, board)                                                                    \
    "{" ID(id) ",\"max_moves\":" #moves ",\"min_tile\":64,\"shortest\":false,\"board\":" board "}" \
               "\n"
#define PIECE_1 PIECE("1/4:32:LL", 0, "[[16,8,0],[32,0,0],[8,2,0]]")
#define PIECE_2 PIECE("2/4:64:L", 4, "[[16,8,0],[16,16,0],[8,2,0]]")
#define PIECE_3 PIECE("3/4:64:R", 4, "[[0,8,16],[0,16,16],[0,8,2]]")
#define PIECE_4 PIECE("4/4:64:D", 4, "[[8,0,0],[16,16,16],[4,4,2]]")

#define REPLY(id, tile, path, status, bound)                                                       \
    "{\"max_tile\":" #tile ",\"path\":[" path "],\"status\":\"" #status                            \
    "\",\"upper_bound\":" #bound "," ID(id) "}\n"
#define WINNING "\"right\",\"up\",\"left\",\"up\""
#define REPLY_2 REPLY("2/4:64:L", 16, "", unreachable, 32)
#define REPLY_3 REPLY("3/4:64:R", 64, WINNING, optimal, 64)
#define REPLY_4 REPLY("4/4:64:D", 16, "", unreachable, 32)

#define PROVEN                                                                                     \
    "{\"max_tile\":64,\"path\":[\"right\"," WINNING "],\"status\":\"optimal\",\"upper_bound\":64," \
    "\"shortest\":false,*}\n"
#define UNPROVEN                                                                                   \
    "{\"max_tile\":32,\"path\":[\"left\",\"left\"],\"status\":\"time_limit\",\"upper_bound\":64,*"
#define ONE_REMAINS                                                                                \
    "maxtile: 1 of 4 pieces remain; 32 is unproven, and the answer may be up to 64\n"

/* Runs a command line with the pieces in the file /dev/fd/3. */
#define WITH(pieces, line) SHELL("{ " line "; } 3<<'END'\n" pieces "END\n")
#define WITH_PIECES(line) WITH(PIECE_1 PIECE_2 PIECE_3 PIECE_4, line)
#define MERGE "$0 merge /dev/fd/3 -"

/* With this in place of the third reply, the answer must stay open. */
#define IGNORED(reply, cause)                                                                      \
    {                                                                                              \
        WITH_PIECES(MERGE), REPLY_2 REPLY_4 reply, 3, UNPROVEN,                                    \
            "maxtile: standard input, line 3 is ignored: " cause "\n" ONE_REMAINS                  \
    }
#define REFUSED(pieces, cause)                                                                     \
    {                                                                                              \
        WITH(pieces, MERGE), REPLY_2 REPLY_4, 1, "", "maxtile: /dev/fd/3" cause "\n"               \
    }

static const Example merges[] = {
    {WITH_PIECES(MERGE), REPLY_4 REPLY_3 "\n" REPLY_3 REPLY_2, 0, PROVEN, ""},
    {WITH_PIECES(MERGE), REPLY_3, 0, PROVEN, ""},
    {WITH(PIECE_4 PIECE_2 PIECE_3 PIECE_2 PIECE_1, MERGE), REPLY_3, 0, PROVEN, ""},
    {WITH_PIECES("sed 's/$/\r/' | iconv -t UTF-16 | " MERGE), REPLY_2 REPLY_3, 0, PROVEN, ""},
    {WITH_PIECES(MERGE), "{\"max_tile\":16,\"pa" REPLY_3, 0, PROVEN, ""},
    {WITH_PIECES(MERGE), "", 3, UNPROVEN, "maxtile: 3 of 4 pieces remain; *"},
    {WITH_PIECES(MERGE), REPLY_2 REPLY_4 REPLY("3/4:64:R", 16, "", time_limit, 64), 3, UNPROVEN,
     ONE_REMAINS},
    {WITH_PIECES(MERGE " --remaining"), REPLY_2 REPLY_4, 3, PIECE_3, ONE_REMAINS},
    {WITH_PIECES(MERGE " --remaining"), REPLY_3, 0, "", ""},

    IGNORED("{\"max_tile\":16,\"path\":[],\"status\":\"unreachable\",\"upper_bound\":3",
            "*cut off*"),
    IGNORED("<html>503</html>\n", "*no line of JSON"),
    IGNORED("[{\"max_tile\":16}]\n", "this is an array; *"),
    IGNORED("16\n", "*'maxtile solve --json'"),
    IGNORED(PIECE_3, "this is no reply*"),
    IGNORED("{\"status\":503,\"detail\":\"busy\"," ID("3/4:64:R") "}", "the request failed: busy"),
    IGNORED("{\"max_tile\":16,\"path\":[],\"status\":\"optimal\",\"upper_bound\":16}",
            "*has no id"),
    IGNORED("{\"max_tile\":16,\"path\":[],\"status\":\"optimal\",\"upper_bound\":16,"
            "\"id\":\"split1:0dcc109b7e5a3781:3/4:64:R\"}",
            "*another split"),
    IGNORED(REPLY("3/4:64:L", 16, "", unreachable, 32), "*another split"),
    IGNORED(REPLY("5/5:64:R", 16, "", unreachable, 32), "*another split"),
    IGNORED(REPLY("3/4:64:R", 64, "\"left\"", optimal, 64), "the path does not give*"),
    IGNORED(REPLY("3/4:64:R", 64, WINNING ",\"right\"", optimal, 64), "the path does not give*"),
    IGNORED(REPLY("3/4:64:R", 16, "", time_limit, 32), "the status does not fit*"),
    IGNORED(REPLY("3/4:64:R", 16, "", optimal, 32), "the status does not fit*"),
    IGNORED(REPLY("3/4:64:R", 16, "", unreachable, 8), "the status does not fit*"),
    IGNORED(REPLY("3/4:64:R", 16, "", unreachable, 24), "this is no reply*"),
    IGNORED(REPLY("3/4:64:R", 16, "", solved, 32), "this is no reply*"),
    {WITH_PIECES("$0 solve --json --max-moves 3 | " MERGE), PIECE_3, 3, UNPROVEN,
     "*is ignored: the reply is for 3 moves, fewer than the piece's*"},
    {WITH_PIECES(MERGE), "a\nb\nc\nd\ne\nf\ng\n" REPLY_3, 0, PROVEN,
     "*line 5 is ignored: this is cut off, or is no line of JSON\nmaxtile: 7 lines are ignored in "
     "all\n"},
    {WITH_PIECES(MERGE), REPLY("3/4:64:R", 16, "", unreachable, 32) REPLY_3, 1, "",
     "*line 2: piece 3 reaches 64, yet was said to reach at most 32; *"},
    {WITH_PIECES(MERGE), REPLY_3 REPLY("3/4:64:R", 16, "", unreachable, 32), 1, "",
     "*line 2: piece 3 reaches 64, yet was said to reach at most 32; *"},

    REFUSED("", ": *"),
    REFUSED(PIECE_1 PIECE_2 PIECE_4, ": only 3 of the 4 pieces are there; *"),
    REFUSED(PIECE_1 PIECE_2 PIECE_4 "{\"id\":\"split1:\n", ", line 4, *"),
    REFUSED(PIECE_1 PIECE_2 PIECE_4 PIECE("3/4:64:R", 3, "[[0,8,16],[0,16,16],[0,8,2]]"),
            ": * has been changed since the split"),
    REFUSED(PIECE_1 PIECE_2 PIECE_4 PIECE("3/4:32:R", 4, "[[0,8,16],[0,16,16],[0,8,2]]"),
            ": * has been changed since the split"),
    REFUSED(PIECE_1 PIECE_2 PIECE_4 PIECE("3/4:64:R", 4, "[[0,8,16],[0,16,16],[0,4,2]]"),
            ": * has been changed since the split"),
    REFUSED(PIECE_1 PIECE("1/4:32:LL", 0, "[[32]]"), ": piece 1 is there twice, and differs"),
    REFUSED(PIECE_1 PIECE("2/2:64:L", 4, "[[2]]"), ": the pieces are of several splits"),
    REFUSED("[[2,2]]\n", ": a request has no id that *"),
    {WITH_PIECES("$0 merge /dev/fd/3 absent"), NULL, 1, "", "maxtile: cannot read absent: *\n"},
    {MAXTILE("merge", "pieces"), NULL, 2, "", "maxtile: give the file of pieces and *\n"},
};

START_TEST(merges_only_what_is_sound)
{
    assert_example(&merges[_i]);
}
END_TEST

static const char round_trip[] =
    "pieces=$(head -n 21 tests/bench/boards/full.txt |"
    "    $0 split --max-moves 10 --pieces 9 --search-nodes 1)\n"
    "echo \"$pieces\" | $0 solve --json | $0 merge /dev/fd/3 - 3<<END\n$pieces\nEND\n";

static const Example splits[] = {
    {SHELL(round_trip), NULL, 0, "{\"max_tile\":8192,*\"status\":\"optimal\",*}\n",
     "maxtile: * pieces; there is no telling yet how much work they hold\n"},
    {SHELL(
         "head -n 21 tests/bench/boards/full.txt | $0 split --max-moves 19 --search-nodes 300000"),
     NULL, 0, "*",
     "maxtile: * pieces hold about *e+0* nodes, which take about * on one core here\n"},
    {MAXTILE("split"), "{\"board\":[[2,2,4]],\"max_moves\":1}", 0, "{\"id\":\"split1:*:1/1:4:*}\n",
     "maxtile: 4 is already proven the largest tile, so there is one piece\n"},
    {MAXTILE("split", "--exponents", "--max-moves", "unlimited"), "[[1,1,2,3]]", 0, "*:1/1:16:*",
     "*"},
    {MAXTILE("split"), "[[0]]", 0, "*:1/1:0:\",\"max_moves\":0,\"shortest\"*", "*"},
    {MAXTILE("split"), "{\"board\":[[2]],\"target\":4}", 1, "", "*remove target*"},
    {MAXTILE("split"), "[[2]]\n[[4]]\n", 1, "", "*several boards*"},
    {MAXTILE("split"), "[[3]]", 1, "", "maxtile: standard input, line 1, *"},
    {MAXTILE("split", "--pieces", "0"), "", 2, "", "*--pieces*"},
    {SHELL("$0 split >/dev/full"), "[[2]]", 1, "", "maxtile: cannot write the output: *\n"},
};

START_TEST(splits_as_documented)
{
    assert_example(&splits[_i]);
}
END_TEST

TEST_SUITE(split_command)
{
    tcase_add_loop_test(tests, merges_only_what_is_sound, 0, sizeof merges / sizeof *merges);
    tcase_add_loop_test(tests, splits_as_documented, 0, sizeof splits / sizeof *splits);
}
