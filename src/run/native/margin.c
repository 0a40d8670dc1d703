/* Linked just before the program's variables. The sanitizer does not watch what lies before the first of
 * them, so a negative index there lands in this margin, and not in the helpers' own variables.
 */
enum { k_margin = 16 << 10 };

__attribute__((used)) static char before_zeroed_variables[k_margin];
__attribute__((used, section(".data.margin"))) static char before_other_variables[k_margin];
