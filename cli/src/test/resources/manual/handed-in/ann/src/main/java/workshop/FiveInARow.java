package workshop;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.*;

public class FiveInARow {
    public static boolean hasFive(Grid<Side> board, Side side) {
        int w = board.width(), h = board.height();
        boolean[] mine = new boolean[w * h];
        for (Point p : board.points()) mine[p.y() * w + p.x()] = board.holds(p, side);
        for (int i = 0; i < mine.length; i++) {
            for (int[] d : new int[][] {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
                int endX = i % w + 4 * d[0], step = d[1] * w + d[0];
                if (endX < 0 || endX >= w) continue;
                int n = 0;
                while (n < 5 && i + n * step < mine.length && mine[i + n * step]) n++;
                if (n == 5) return true;
            }
        }
        return false;
    }
}
