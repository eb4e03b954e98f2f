#ifndef GEMOKU_PATTERNS_ODDAGONS_BIVALUE_ODDAGON_H
#define GEMOKU_PATTERNS_ODDAGONS_BIVALUE_ODDAGON_H

#include "step/technique.h"

/* Adds the guardians of the oddagons that have few enough to be a link. */
void derive_from_oddagons(DerivedTruths *list, Call *call, const Position *position);

#endif
