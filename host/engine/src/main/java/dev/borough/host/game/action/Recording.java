package dev.borough.host.game.action;

import dev.borough.host.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The frames that a city has run since some moment, and the actions that were carried out in them. */
public final class Recording {
    private final Supplier<String> hash;
    private final String start;
    private final List<String> steps = new ArrayList<>();

    // The latest frames, which all had this many ticks.
    private int frames;
    private int ticks;

    Recording(Supplier<String> hash) {
        this.hash = hash;
        start = hash.get();
    }

    void addFrame(int ticksInIt) {
        if (ticksInIt != ticks || frames == Integer.MAX_VALUE) endFrames();
        ticks = ticksInIt;
        frames++;
    }

    void addAction(int player, Json action) {
        endFrames();
        steps.add("{\"player\":" + player + "," + action.write().substring(1));
    }

    private void endFrames() {
        if (frames > 0) steps.add("{\"frames\":" + frames + (ticks == 1 ? "}" : ",\"ticks\":" + ticks + "}"));
        frames = 0;
    }

    /** A file that replays the city up to now. The city must still be open. */
    public String toJson() {
        endFrames();
        return "{\n\"start\":\"" + start + "\",\n\"end\":\"" + hash.get() + "\",\n\"steps\":[\n"
                + String.join(",\n", steps) + "\n]}\n";
    }
}
