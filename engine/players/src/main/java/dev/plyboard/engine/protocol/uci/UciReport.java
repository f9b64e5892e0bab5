package dev.plyboard.engine.protocol.uci;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.protocol.ReportedLines;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.search.SearchScores;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The {@code info} lines of one search. Of each of the best lines, the latest with an exact score counts. */
final class UciReport {
    /** The lead in centipawns at which the odds are e to one. */
    private static final double SCALE = 270;

    private final NavigableMap<Integer, List<String>> byRank = new TreeMap<>();
    private long nodes;

    void hear(List<String> words) {
        if (!words.get(0).equals("info") || words.contains("string")) {
            return;
        }
        nodes = Math.max(nodes, (long) ReportedLines.numberAfter("nodes", words));
        int rank = Math.max(1, (int) ReportedLines.numberAfter("multipv", words));
        if (words.contains("score")
                && words.contains("pv")
                && (isExact(words) || !isExact(byRank.getOrDefault(rank, words)))) {
            byRank.put(rank, words);
        }
    }

    <B extends Board, M extends Move> Optional<Analysis<M>> analysis(ReportedLines<B, M> lines, String best) {
        byRank.values().forEach(words -> lines.add(ReportedLines.allAfter("pv", words), chanceIn(words), nodes));
        Optional<Proof> proven = byRank.values().stream()
                .findFirst()
                .filter(words -> isExact(words) && words.contains("mate"))
                .map(words -> ReportedLines.numberAfter("mate", words) > 0 ? Proof.WIN : Proof.LOSS);
        if (byRank.isEmpty()) {
            lines.add(List.of(best), Double.NaN, nodes);
        }
        return lines.analysis(nodes, proven);
    }

    private static double chanceIn(List<String> words) {
        if (words.contains("mate")) {
            return ReportedLines.numberAfter("mate", words) > 0 ? 1 : 0;
        }
        return SearchScores.chanceOfLead(ReportedLines.numberAfter("cp", words), SCALE);
    }

    private static boolean isExact(List<String> words) {
        return !words.contains("lowerbound") && !words.contains("upperbound");
    }
}
