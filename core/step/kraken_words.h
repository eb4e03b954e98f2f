/* Words for a step that has branches. */
#ifndef GEMOKU_STEP_KRAKEN_WORDS_H
#define GEMOKU_STEP_KRAKEN_WORDS_H

#include "step/explanation.h"

/* The draft's part of role BASE is the cell or the house that the branches start from. */
Explainer explain_kraken;

#endif
