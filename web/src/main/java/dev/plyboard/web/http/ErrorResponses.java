package dev.plyboard.web.http;

import com.google.common.collect.ImmutableMap;
import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.table.RefusedException;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.BrokenRulesException;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.InternalServerErrorResponse;
import io.javalin.http.ServiceUnavailableResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.io.UncheckedIOException;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever a route throws into a status and a sentence. What the server's own faults say stays in its log. */
public final class ErrorResponses implements Routes {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorResponses.class);

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.exception(Exception.class, ErrorResponses::answer);
        router.exception(HttpResponseException.class, ErrorResponses::answer);
    }

    private static void answer(Exception failure, Context context) {
        HttpResponseException response = responseTo(failure);
        if (HttpStatus.forStatus(response.getStatus()).isServerError()) {
            LOG.error("{} {} failed", context.method(), PlainText.line(context.path()), failure);
        }
        String message = String.valueOf(response.getMessage());
        Map<String, ?> error = failure instanceof RefusedMove move
                ? ImmutableMap.of("message", message, "rule", move.rule, "cells", move.cells, "book", move.book)
                : Map.of("message", message);
        context.status(response.getStatus()).json(Map.of("error", error));
    }

    private static HttpResponseException responseTo(Exception failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof HttpResponseException meant) {
            return meant;
        } else if (failure instanceof StorageException || failure instanceof UncheckedIOException) {
            return new ServiceUnavailableResponse("the server cannot use its disk, so nothing was changed");
        } else if (failure instanceof BrokenRulesException broken) {
            return new InternalServerErrorResponse(broken.summary() + "; the server's log says where");
        } else if (failure instanceof PlayerFailedException) {
            return new ServiceUnavailableResponse("the engine failed; the server's log says how");
        } else if (failure instanceof RefusedException refused) {
            return refused.isFromWrongSeat() ? new ForbiddenResponse(message) : new ConflictResponse(message);
        } else if (failure instanceof BadInputException) {
            return new BadRequestResponse(PageWording.of(message));
        }
        return new InternalServerErrorResponse("the server or the game's code failed; its log says how");
    }
}
