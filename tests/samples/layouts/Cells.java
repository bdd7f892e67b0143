// A right solution of 17837. Its cells and pieces are objects, in an instance, on a thread.
package week1;

import java.util.*;

public class Cells {
    enum Way { RIGHT, LEFT, UP, DOWN }

    class Piece {
        int row, col;
        Way way;
    }

    static class Cell {
        final int colour;
        final LinkedList<Integer> pile = new LinkedList<>();

        Cell(int colour) { this.colour = colour; }
    }

    Cell[][] cells;
    Map<Integer, Piece> pieces = new TreeMap<Integer, Piece>();

    Cell ahead(Piece piece) {
        int[] down = {0, 0, -1, 1}, across = {1, -1, 0, 0};
        return cells[piece.row + down[piece.way.ordinal()]][piece.col + across[piece.way.ordinal()]];
    }

    boolean move(int number) {
        Piece piece = pieces.get(number);
        if (ahead(piece).colour == 2) piece.way = Way.values()[piece.way.ordinal() ^ 1];
        Cell from = cells[piece.row][piece.col], to = ahead(piece);
        int row = piece.row, col = piece.col, level = from.pile.indexOf(number);
        if (to.colour == 2) return false;
        switch (piece.way) {
            case RIGHT: col++; break;
            case LEFT: col--; break;
            default: row += piece.way == Way.UP ? -1 : 1;
        }
        while (from.pile.size() > level) {
            int rider = to.colour == 1 ? from.pile.removeLast() : from.pile.remove(level);
            to.pile.add(rider);
            pieces.get(rider).row = row;
            pieces.get(rider).col = col;
        }
        return to.pile.size() >= 4;
    }

    @SuppressWarnings("resource")
    void play() {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        cells = new Cell[n + 2][n + 2];
        for (int r = 0; r <= n + 1; r++)
            for (int c = 0; c <= n + 1; c++)
                cells[r][c] = new Cell(r % (n + 1) == 0 || c % (n + 1) == 0 ? 2 : in.nextInt());
        for (int i = 1; i <= k; i++) {
            Piece piece = new Piece();
            piece.row = in.nextInt();
            piece.col = in.nextInt();
            piece.way = Way.values()[in.nextInt() - 1];
            pieces.put(i, piece);
            cells[piece.row][piece.col].pile.add(i);
        }
        int turn = 1;
        game: for (; turn <= 1000; turn++)
            for (int i = 1; i <= k; i++)
                if (move(i)) break game;
        System.out.println(turn > 1000 ? -1 : turn);
        System.exit(0);
    }

    public static void main(String[] words) {
        new Thread(null, () -> { new Cells().play(); }, "", 1 << 24).start();
    }
}
