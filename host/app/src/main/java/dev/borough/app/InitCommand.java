package dev.borough.app;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.problem.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Writes a mod project that builds, with passing tests.")
final class InitCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "A folder that is new, or has only hidden files.")
    private Path folder = Path.of("");

    @Option(names = "--id", paramLabel = "ID", description = "The mod's id. Default: made from the folder's name.")
    private @Nullable String id;

    @Option(names = "--data-only", description = "Write a mod of data alone, which needs no build.")
    private boolean dataOnly;

    private final Outcome outcome;

    InitCommand(Outcome outcome) {
        this.outcome = outcome;
    }

    @Override
    public void run() {
        String mod = id();
        try {
            Template template = new Template(ModOptions.home(), mod);
            write(dataOnly ? template.dataOnly() : template.project());
        } catch (IOException e) {
            throw refusal(Text.reason(e), "check the folder, its permissions and the space on the disk");
        }
        outcome.written.put("project", folder);
        outcome.advice = List.of(
                dataOnly
                        ? "With the folder in mods/, run borough new."
                        : "Run mvn verify there, copy target/" + mod + ".jar to mods/, and run borough new.");
    }

    private String id() {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        String mod = id != null ? id : name.toLowerCase(Locale.ROOT).replaceAll("[ .]+", "-");
        boolean isTaken = mod.equals(Ids.BASE) || mod.equals(Ids.ENGINE);
        if (Ids.isMod(mod) && !isTaken) return mod;
        throw Problem.error(Code.USAGE, Text.quote(mod) + (isTaken ? " is Borough's own id" : " is not a valid mod id"))
                .withFix("give another with --id: " + Ids.MOD_RULE)
                .toException();
    }

    private void write(Map<String, byte[]> files) throws IOException {
        if (Files.exists(folder)) requireRoom(files.keySet());
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            Files.createDirectories(target.toAbsolutePath().getParent());
            Files.write(target, file.getValue(), StandardOpenOption.CREATE_NEW);
        }
    }

    private void requireRoom(Set<String> wanted) throws IOException {
        if (!Files.isDirectory(folder)) throw refusal("it is a file", "name a new folder");
        try (Stream<Path> there = Files.list(folder)) {
            Optional<String> obstacle = there.map(path -> path.getFileName().toString())
                    .filter(name -> !name.startsWith(".") || wanted.contains(name))
                    .sorted()
                    .findFirst();
            if (obstacle.isPresent())
                throw refusal("it is not empty, and already has " + Text.quote(obstacle.get()), "name a new folder");
        }
    }

    private ProblemException refusal(String reason, String fix) {
        return Problem.error(Code.BAD_OUTPUT, "cannot start a mod in " + folder + ": " + reason)
                .at(Place.of(folder.toString()))
                .withFix(fix)
                .toException();
    }
}
