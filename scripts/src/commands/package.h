/* Lays out a problem package of the ICPC and Kattis legacy format, which DOMjudge imports too. */
#ifndef PACKAGE_H
#define PACKAGE_H

#include "../games/games.h"

void write_package(const Task *task, const Cases *cases, const char *folder);

#endif
