package dev.borough.host.link;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mod's code failed, or took too long. It holds only text, so that it keeps no class loader alive. */
public final class ModFault extends RuntimeException {
    private final Code code;
    private final String mod;
    private final String activity;
    private final String cause;
    private final @Nullable Place place;
    private final List<String> frames;

    ModFault(Code code, String mod, String activity, String cause, @Nullable Place place, List<String> frames) {
        super("failed " + activity + ": " + cause, null, false, false);
        this.code = code;
        this.mod = mod;
        this.activity = activity;
        this.cause = cause;
        this.place = place;
        this.frames = frames;
    }

    /** A fault that the host found in what a mod returned or declared. */
    public ModFault(String mod, String activity, String cause) {
        this(Code.MOD_FAILED, mod, activity, cause, null, List.of());
    }

    public String mod() {
        return mod;
    }

    public boolean isTimeout() {
        return code == Code.MOD_TIMEOUT;
    }

    /** For a mod that goes on calling one that has already failed. */
    public ModFault blaming(String caller) {
        return caller.equals(mod)
                ? this
                : new ModFault(
                        code, caller, activity, "it called " + mod + ", which has failed: " + cause, place, frames);
    }

    ModFault during(String other) {
        return new ModFault(code, mod, other, cause, place, frames);
    }

    public Problem toProblem(String version) {
        String fix = "update or remove " + mod + ", and send this report to its author";
        return Problem.error(code, "mod " + Text.quote(mod) + " " + version + " " + getMessage())
                .by(mod)
                .at(place)
                .withFrames(frames)
                .withFix(code == Code.MOD_TIMEOUT ? fix + ". If it is only slow, raise --timeout" : fix);
    }
}
