// The command line: what to do, to which puzzle, with which files and options.
#ifndef WAYOUT_COMMAND_ARGUMENTS_H
#define WAYOUT_COMMAND_ARGUMENTS_H

#include "wayout/wayout.h"

typedef enum { ACTION_SOLVE, ACTION_CHECK, ACTION_GENERATE, ACTION_HELP, ACTION_VERSION } Action;

// A file is NULL when it was not given, and "-" for standard input or output.
typedef struct {
    Action action;
    const WayoutKind *kind;
    const char **files; // the puzzles to solve, or to check: each puzzle and then its answer
    size_t file_count;
    const char *after_file, *from_file;
    const char *svg_file, *png_file;
    size_t threads; // 0 for one a core
    bool json;
    bool explain;
    bool stream;    // print a desert's moves however many there are
    bool no_answer; // draw the puzzle alone
} Arguments;

// Reads `words`, which end with NULL, and sets the job's options. `json` is right even on failure.
WayoutStatus arguments_parse(WayoutJob *job, char *const *words, Arguments *arguments);

// How many of the files each puzzle takes up.
static inline size_t files_per_puzzle(const Arguments *arguments) {
    return arguments->action == ACTION_CHECK ? 2 : 1;
}

static inline bool is_standard_stream(const char *file) {
    return file && file[0] == '-' && !file[1];
}

#endif
