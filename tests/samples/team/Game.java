import java.util.*;

/**
 * A team's game, with numbered nodes. The rim is 1 to 5n, and the centre is 50. Spoke c has the
 * nodes 100 + c and 200 + c, from its corner inward. It is wrong on purpose, in one place.
 */
public class Game {
    static final int CENTRE = 50;

    static class Piece {
        List<Integer> route = new ArrayList<>();
        boolean isFinished;

        boolean isWaiting() { return route.isEmpty() && !isFinished; }
        int node() { return route.isEmpty() ? 0 : route.get(route.size() - 1); }
    }

    final int sides;
    final Piece[][] pieces;
    int player, throwsLeft = 1;

    Game(int sides, int players, int count) {
        this.sides = sides;
        pieces = new Piece[players][count];
        for (Piece[] team : pieces)
            for (int index = 0; index < count; index++) team[index] = new Piece();
    }

    int next(List<Integer> route, boolean isFirstStep) {
        if (route.isEmpty()) return 1;
        int node = route.get(route.size() - 1), spoke = node % 100;
        if (node == CENTRE) {
            boolean goesStraight = route.get(route.size() - 2) == 202; // the slip: that is so only on the square
            return isFirstStep || goesStraight ? 200 + sides : 199 + sides;
        }
        if (node < CENTRE) {
            boolean isFork = node % 5 == 0 && node / 5 <= sides - 2;
            return isFork && isFirstStep ? 100 + node / 5 : node + 1;
        }
        if (spoke <= sides - 2) return node < 200 ? node + 100 : CENTRE;
        return node < 200 ? 5 * spoke : node - 100;
    }

    List<Integer> walk(Piece piece, int steps) {
        List<Integer> route = new ArrayList<>(piece.route);
        if (steps < 0) route.remove(route.size() - 1);
        if (steps < 0 && route.isEmpty()) route.add(piece.node() > 1 ? piece.node() - 1 : 5 * sides);
        for (int step = 0; step < steps; step++) {
            route.add(next(route, step == 0));
            if (route.get(route.size() - 1) == 5 * sides + 1) return new ArrayList<>();
        }
        return route;
    }

    /** True if it captures. */
    boolean move(Piece mover, int steps) {
        int from = mover.node();
        mover.route = walk(mover, steps);
        mover.isFinished = mover.route.isEmpty();
        boolean captures = false;
        for (int owner = 0; owner < pieces.length; owner++) {
            for (Piece piece : pieces[owner]) {
                if (piece.node() == 0 || (piece.node() != from && piece.node() != mover.node())) continue;
                piece.route = owner == player ? mover.route : new ArrayList<>();
                piece.isFinished = mover.isFinished;
                captures |= owner != player;
            }
        }
        return captures;
    }

    void throwSticks(int steps, int index) {
        System.out.println("player " + (player + 1) + " throws " + steps);
        Piece mover = pieces[player][index];
        boolean isVoid = steps < 0 && mover.node() == 0;
        if (!isVoid && move(mover, steps)) throwsLeft++;
        if (steps < 4 && --throwsLeft == 0) {
            player = (player + 1) % pieces.length;
            throwsLeft = 1;
        }
    }
}
