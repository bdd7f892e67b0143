/* The solver, which then prints how many games the batch kernel answered, and its lanes. A new
 * queue is all zeros here, and nothing else writes a job's answer. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>

#define realloc(memory, size) ((memory) ? realloc(memory, size) : calloc(1, size))
#define main run_solver
int run_solver(int argc, char **argv);
#include "../../solver.c"
#undef main

int main(int argc, char **argv) {
	const int status = run_solver(argc, argv);
	const Job *queue = ((const GridState *)state_of(&GRID_GAME))->queue;
	int answered = 0;
	for (int i = 0; queue && i < QUEUE_SIZE; i++)
		answered += queue[i].answer != 0;
#ifdef HAS_NARROW
	printf("batched=%d lanes=%d\n", answered, choose_kernel().lanes);
#else
	printf("batched=%d lanes=0\n", answered);
#endif
	return status;
}
