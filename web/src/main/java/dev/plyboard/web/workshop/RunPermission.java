package dev.plyboard.web.workshop;

import dev.plyboard.web.room.HostKey;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import jakarta.inject.Inject;
import java.util.Optional;
import javax.tools.ToolProvider;

/** Who may have code run. A loopback address proves nothing, since other users of the computer and a proxy have it too. */
record RunPermission(WorkshopOptions options, HostKey hostKey) {
    @Inject
    RunPermission {}

    /** Why the sender of a request may run no code, if that is so. */
    Optional<String> obstacle(Context context) {
        if (ToolProvider.getSystemJavaCompiler() == null) {
            return Optional.of("the server's Java has no compiler, so no code can be run; start the server with a JDK");
        }
        return options.openToClass() || hostKey.isShownIn(context)
                ? Optional.empty()
                : Optional.of(
                        "only whoever started the server may run code; open the workshop's address that 'plyboard serve'"
                                + " printed, which is new at each start, or ask your teacher to start it with --class");
    }

    /** Other sites are turned away by their Origin. Should that get lost, they still cannot send JSON, as a form or unasked. */
    void require(Context context) {
        obstacle(context).ifPresent(why -> {
            throw new ForbiddenResponse(why);
        });
        if (!String.valueOf(context.contentType()).matches("(?i)application/json\\s*(;.*)?")) {
            throw new ForbiddenResponse("code is run only for a request whose Content-Type is application/json");
        }
    }
}
