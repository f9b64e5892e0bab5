package dev.plyboard.web.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.workshop.Counterexample;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.web.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GradeJsonTest {
    @Test
    void aGradeTellsNothingOfTheModelSolution() {
        Scene scene = new Scene(View.of(List.of()), List.of(), String::valueOf, Map.of());
        var answer = new Counterexample.Answer("no", scene);
        var example = new Counterexample("Five?", scene, 0, answer, answer, "", "a test", List.of());
        Mistake mistake = Mistake.of("four", "four for five", "Count.").replacing("count >= 5", "count >= 4");

        JsonNode grade = ApiClient.parse(Json.write(
                new GradeJson("wrong", "", 0, List.of(), List.of(), List.of(mistake), Optional.of(example))));

        assertThat(grade.at("/mistakes/0").fieldNames()).toIterable().containsExactly("name", "advice");
        assertThat(grade.path("counterexample").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("question", "moves", "given", "yours", "expected", "printed");
        assertThat(grade.at("/counterexample/yours/scene/surface").asText()).isEqualTo("wood");
    }
}
