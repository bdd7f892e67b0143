/* The solver, which then prints how many games of its last batch the batch kernel answered.
 * Nothing else writes a job's answer. */
#define main run_solver
int run_solver(int argc, char **argv);
#include "../../solver.c"
#undef main

int main(int argc, char **argv) {
	const int status = run_solver(argc, argv);
	int answered = 0;
	for (int i = 0; i < QUEUE_SIZE; i++)
		answered += queue.job[i].answer != 0;
	printf("%d\n", answered);
	return status;
}
