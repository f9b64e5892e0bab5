package dev.plyboard.engine.match;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plyboard.api.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"3, 3, 10, 12", "4, 3, 3, 12", "5, 3, 6, 60", "7, 4, 1, 140", "3, 4, 6, 6", "4, 6, 5, 8", "6, 6, 6, 6"})
    void everyPlayerHasEverySeatEquallyOften(int players, int seats, int games, int inAll) {
        List<Fixture> schedule = plan(players, seats, games).schedule().toList();

        assertThat(schedule).hasSize(inAll);
        assertThat(schedule).allSatisfy(fixture -> assertThat(fixture.players()).doesNotHaveDuplicates());
        IntStream.range(0, seats)
                .forEach(seat -> assertThat(schedule.stream()
                                .collect(groupingBy(fixture -> fixture.playerIn(seat), counting()))
                                .values())
                        .containsExactlyElementsOf(Collections.nCopies(players, (long) inAll / players)));
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 6, 6", "4, 4, 24, 24", "5, 3, 6, 60"})
    void everyOrderIsPlayedBeforeOneComesAgain(int players, int seats, int games, int orders) {
        assertThat(plan(players, seats, games).schedule().map(Fixture::players))
                .hasSize(orders)
                .doesNotHaveDuplicates();
    }

    @Test
    void aLongerMatchBeginsWithTheShorter() {
        assertThat(plan(5, 3, 9).schedule().limit(30))
                .containsExactlyElementsOf(plan(5, 3, 3).schedule().toList());
    }

    @Test
    void tooManyTablesAreRefused() {
        assertThatThrownBy(() -> plan(5000, 8, 8)).hasMessageContaining("from 1 to 1000000 games");
    }

    /** Winning half against two rivals is being twice as strong as each: 400 log10(2) Elo. */
    @Test
    void aRatingIsMeasuredAgainstAnEqualShare() {
        Plan plan = plan(3, 3, 6);
        List<Integer> winners = List.of(0, 0, 1, 0, 1, 2);
        Standings standings = new Standings(
                plan,
                plan.schedule()
                        .map(game -> new Result(
                                game, Set.of(winners.get(game.number() - 1)), false, 1, "", List.of(), List.of()))
                        .toList());
        List<Rating> ratings =
                standings.tallies().stream().map(standings::rating).toList();

        assertThat(ratings.get(0).elo()).isCloseTo(120.41, within(0.01));
        assertThat(ratings.get(0).standardError()).isCloseTo(1 / 6.0 / Math.sqrt(2), within(1e-9));
        assertThat(ratings.get(1).elo()).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1-0", "1-1-0", "0-0-0", "1/2-1/2-1/2", "1-0-0-0"})
    void aScoreThatIsNotOnePointAmongThreeIsRefused(String score) throws IOException {
        Path file = Files.writeString(folder.resolve("results.tsv"), "1\t1\t2\t3\t" + score + "\tno\t5\twhy\n");

        assertThatThrownBy(() -> ResultLog.read(file, plan(3, 3, 3))).hasMessageContaining("is no result");
    }

    private static Plan plan(int players, int seats, int games) {
        return new Plan(
                        "nim",
                        Settings.of("standard"),
                        Collections.nCopies(players, "random"),
                        seats,
                        games,
                        1,
                        "",
                        Optional.empty(),
                        Optional.empty(),
                        100)
                .inWholeRotations();
    }
}
