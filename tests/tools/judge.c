/* The solver as a judge builds it. Given a header, this is also the plain kernel alone. */
#define ONLINE_JUDGE
#include "../../solver.c"
