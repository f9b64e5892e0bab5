package dev.plyboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.Lamps;
import org.junit.jupiter.api.Test;

class PartsTest extends ServerFixture {
    @Override
    Catalogue catalogue() {
        return Catalogue.of(new Lamps(), new Games.Three());
    }

    @Test
    void partsShowTheHalfMadeMoveAndPlayNothing() {
        String id = alone("'start':{'game':'lamps'}").id();
        assertThat(stranger.state(id).at("/position/parts")).hasToString("[[\"a\"],[\"b\"],[\"c\"]]");

        JsonNode half = follow(id, "[['c']]").json();
        assertThat(half.at("/scene/places").findValuesAsText("text")).containsExactly("off", "off", "on");
        assertThat(half.path("parts")).hasSize(2);
        assertThat(half.has("move")).isFalse();
        assertThat(follow(id, "[['c'],['a']]").json().path("move").asText()).isEqualTo("ac");
        assertThat(stranger.state(id).at("/position/ply").asInt()).isZero();
    }

    @Test
    void whatIsNoPartIsRefused() {
        String id = alone("'start':{'game':'lamps'}").id();
        for (String parts : new String[] {"[['c'],['c']]", "[['z']]", "[[]]", "[['a'],['b'],['c']]"}) {
            assertThat(follow(id, parts).refusal()).isEqualTo("422 that is no part of a legal move here");
        }
        for (String parts : new String[] {"null", "[null]", "['a']"}) {
            assertThat(follow(id, parts).status()).as(parts).isEqualTo(400);
        }
    }

    @Test
    void otherGamesHaveNone() {
        String id = alone(THREE).id();
        assertThat(stranger.state(id).path("position").has("parts")).isFalse();
        assertThat(follow(id, "[['a1']]").refusal()).isEqualTo("400 no move is made in parts here");
    }

    private ApiClient.Answer follow(String id, String parts) {
        String node = stranger.state(id).at("/line/0/id").asText();
        return stranger.post("/api/games/" + id + "/nodes/" + node + "/parts", "{'parts':" + parts + "}");
    }
}
