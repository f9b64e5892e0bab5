package dev.plyboard.cli.options;

import java.util.List;

/** A command with commands of its own, which it got by injection. */
public interface Parent {
    List<Object> subcommands();
}
