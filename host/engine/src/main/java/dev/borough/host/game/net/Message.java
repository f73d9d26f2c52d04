package dev.borough.host.game.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.borough.host.ghost.Part;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A reliable message that is no snapshot, as JSON. Exactly one of its parts is there. */
final class Message {
    /** Rises whenever one build could not play with another. */
    static final int PROTOCOL = 1;

    private static final Gson GSON = new Gson();

    /**
     * @param pass whoever gives the same is the same player
     * @param components how each replicated one is sent, by id
     */
    record Hello(int protocol, String pass, Map<String, String> mods, Map<String, String> components) {
        Hello {
            requireNonNull(pass);
            mods = new TreeMap<>(Map.copyOf(mods));
            components = new TreeMap<>(Map.copyOf(components));
        }

        static Hello of(Parts city, String pass) {
            return new Hello(PROTOCOL, pass, city.mods(), city.ghosts().describe());
        }
    }

    /** @param settings those that affect the simulation, as JSON by id */
    record Welcome(int player, Map<String, String> settings) {
        Welcome {
            settings = Map.copyOf(settings);
        }
    }

    /** @param tick the one before which an intent is to be applied */
    record Order(String action, int tick) {
        Order {
            requireNonNull(action);
        }
    }

    /** Orders are answered in their order. */
    record Answer(@Nullable String rule, String reason, String action, List<Long> created) {
        Answer {
            requireNonNull(reason);
            requireNonNull(action);
            created = List.copyOf(created);
        }
    }

    record Announcement(List<Part> parts, long typeHash, List<String> description) {
        Announcement {
            parts = parts.stream()
                    .map(part -> new Part(requireNonNull(part.prefab()), List.copyOf(part.components())))
                    .toList();
            description = List.copyOf(description);
        }
    }

    // From a guest.
    @Nullable
    Hello hello;

    @Nullable
    Order order;

    // From the host.
    @Nullable
    Welcome welcome;

    @Nullable
    Answer answer;

    @Nullable
    Announcement announcement;

    /** The id of a mod that has failed there. */
    @Nullable
    String failed;

    /** Why the guest is sent away, a line for each reason. */
    @Nullable
    List<String> farewell;

    static void send(Channel channel, Consumer<Message> fill) {
        Message message = new Message();
        fill.accept(message);
        channel.reliable(GSON.toJson(message).getBytes(UTF_8));
    }

    /** @throws IllegalArgumentException if it is malformed */
    static Message read(byte[] bytes) {
        try {
            return requireNonNull(GSON.fromJson(new String(bytes, UTF_8), Message.class));
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("a message is malformed", e);
        }
    }
}
