/* The parts of read_argument. An at_ function tells whether its notation stands next. A read_
 * function reads it into the chain, or says what it expected. */
#ifndef GEMOKU_TEXT_READ_GRAMMARS_H
#define GEMOKU_TEXT_READ_GRAMMARS_H

#include "text/eureka/written.h"

WrittenTerm *add_term(WrittenChain *chain, WrittenLink link);
WrittenTerm *add_node(WrittenChain *chain, WrittenLink link, WrittenDigits digits, Cells cells);
void start_line(WrittenChain *chain);

/* Returns where the title begins if it shares a line with what follows, else NULL. */
const char *read_title(Scanner *scanner, WrittenChain *chain);

/* Whether the rest of the line could name a cell, even a mistyped one. */
bool could_name_cell(Scanner scanner);

/* Whether a link stands before `end`. */
bool has_link_before(Scanner scanner, const char *end);

/* The next arrow of the line, or NULL. */
const char *find_arrow(Scanner scanner);

/* Reads words, digits, cells and houses, up to `end`. */
bool read_mentions(Scanner *scanner, const char *end, Mentions *mentions);

/* "rows 2 and 5 and box 1" or "r25b1" */
bool scan_houses(Scanner *scanner, Houses *houses);

/* Eureka: one term or those of one pair of brackets; terms with their links; lines of those. */
bool read_terms(Scanner *scanner, WrittenChain *chain, WrittenLink link);
bool read_links(Scanner *scanner, WrittenChain *chain, WrittenLink link);
bool read_eureka(Scanner *scanner, WrittenChain *chain);

/* UR(12)r12c45 or BUG+2 */
bool scan_deadly_name(Scanner *scanner, WrittenChain *chain);

bool at_nice_loop(Scanner scanner);
bool read_nice_loop(Scanner *scanner, WrittenChain *chain);

bool at_set_rule(Scanner scanner);
bool read_set_rule(Scanner *scanner, WrittenChain *chain);

bool at_statement(Scanner scanner);
bool read_statements(Scanner *scanner, WrittenChain *chain);

bool at_variable(Scanner scanner);
bool read_variables(Scanner *scanner, WrittenChain *chain);

bool at_numbered_net(Scanner scanner);
bool read_numbered_net(Scanner *scanner, WrittenChain *chain);

bool scan_loop_word(Scanner *scanner);
/* Passes over the rest of a line of words, but for what it says of how the puzzle ends. */
void skip_last_words(Scanner *scanner, WrittenChain *chain);
/* Conclusions and remarks to the end of the line; read_ending begins before the arrow. */
bool read_conclusions(Scanner *scanner, WrittenChain *chain);
bool read_ending(Scanner *scanner, WrittenChain *chain);

#endif
