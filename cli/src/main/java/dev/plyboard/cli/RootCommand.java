package dev.plyboard.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What stands before a command's name. */
@Command(
        name = "plyboard",
        description = "Plays, shows and studies board games by their exact rules.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nStart with:",
            "  plyboard play               pick a game from a menu",
            "  plyboard games go           see a game's variants and options",
            "  plyboard help COMMAND       see a command's options, with examples"
        })
final class RootCommand {
    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;
}
