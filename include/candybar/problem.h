/* How a function that can fail says why. */
#ifndef CANDYBAR_PROBLEM_H
#define CANDYBAR_PROBLEM_H

/* Why a file, option or plug-in was refused: a sentence for the caller to print or show. */
typedef struct {
    char text[1024];
} cb_problem;

#endif
