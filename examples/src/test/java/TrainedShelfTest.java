import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.learning.TrainedGames;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TrainedShelfTest {
    private final TrainedGames trained = new TrainedGames(Optional.empty(), warning -> {});

    /** A change to one of these games can make its network unusable, and then it must be trained again. */
    @Test
    void eachPackedNetworkStillFitsItsGame() {
        assertThat(List.of(new ConnectFour(), new Reversi(), new Hex(), new Kalah()))
                .allSatisfy(game -> assertThat(trained.find(game)).isPresent());
    }

    @Test
    void anotherSizeOfBoardPlaysWithoutIt() {
        Hex hex = new Hex();
        assertThat(trained.find(hex.with(hex.settings().with("size", "5")))).isEmpty();
    }
}
