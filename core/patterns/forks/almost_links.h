/* Fish and wings that one node spoils. Either that node is true, or the pattern stands and proves
 * another, so the two have a strong link. */
#ifndef GEMOKU_PATTERNS_FORKS_ALMOST_LINKS_H
#define GEMOKU_PATTERNS_FORKS_ALMOST_LINKS_H

#include "patterns/forks/forks.h"

void try_almost_fish(Forks *forks);
void try_almost_wings(Forks *forks);

#endif
