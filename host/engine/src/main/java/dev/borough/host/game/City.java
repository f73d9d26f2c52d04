package dev.borough.host.game;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.host.data.PrefabView;
import dev.borough.host.ecs.Clock;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.SectionTag;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.game.action.ActionInfo;
import dev.borough.host.game.action.Desk;
import dev.borough.host.game.action.Recording;
import dev.borough.host.game.action.Replay;
import dev.borough.host.game.action.Ruling;
import dev.borough.host.game.net.Guest;
import dev.borough.host.game.net.Host;
import dev.borough.host.game.net.Joining;
import dev.borough.host.game.net.Parts;
import dev.borough.host.game.net.Players;
import dev.borough.host.ghost.GhostCollection;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.problem.Text;
import dev.borough.host.scene.ObjectLines;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running city. One thread drives it; close it to free its mods and threads. */
public final class City implements AutoCloseable {
    final Session session;
    private final EntityWorld world;
    private final Desk desk;
    private @Nullable Host host;
    private @Nullable Guest guest;

    /**
     * What a system has cost since the city started.
     *
     * @param nanos the time of its updates and of playing back its commands
     * @param skippedCommands those whose entity had gone
     * @param entities how many its loops visited
     */
    public record SystemCost(
            String system,
            String mod,
            long runs,
            long nanos,
            long allocatedBytes,
            long commands,
            long skippedCommands,
            long entities) {}

    City(Session session) {
        this.session = session;
        world = session.world;
        // Made now, so that any thread may ask for it.
        session.geography.terrain();
        desk = new Desk(world, session.prefabs, session.rulebook, session.scheduler);
    }

    public static CityBuilder builder() {
        return new CityBuilder();
    }

    /** Runs frames of one tick each. A mod that fails is stopped and named in the {@link #report}, and the rest go on. */
    public void tick(long ticks) {
        for (long i = 0; i < ticks; i++) frame(1, Clock.TICK_SECONDS);
    }

    /**
     * Runs one frame.
     *
     * @param ticks none when paused, and several in fast-forward
     * @param seconds the delta time of the phases outside ticks
     */
    public void frame(int ticks, float seconds) {
        if (ticks < 0 || ticks > Replay.MOST_TICKS_A_FRAME)
            throw new IllegalArgumentException(
                    "a frame has from 0 to " + Text.count(Replay.MOST_TICKS_A_FRAME, "tick"));
        if (guest != null) guest.frame(seconds);
        else if (host != null) host.frame(ticks, seconds);
        else desk.frame(ticks, seconds);
    }

    /**
     * Serves the city to guests from now on, during its frames.
     *
     * @param log is told who comes and goes
     */
    public Host host(Consumer<String> log) {
        if (host != null || guest != null) throw new IllegalStateException("the city is a host's or a guest's already");
        host = new Host(parts(), log);
        return host;
    }

    /** Has those who were guests when the city was saved let go of their pawns, in the next frame. */
    public void releaseGuests() {
        new Players(world.clock.guests, desk).releaseAll();
    }

    /** For a city that {@link CityBuilder#join} gave. */
    public Guest guest() {
        return requireNonNull(guest, "the city is no guest's");
    }

    Parts parts() {
        return new Parts(
                world,
                desk,
                new GhostCollection(world.storage, session.prefabs, session.ghostHooks),
                session.started,
                () -> List.copyOf(session.failedInPlay),
                session.problems::add,
                () -> {
                    session.geography.forget();
                    session.geography.terrain();
                });
    }

    City joined(Joining joining) {
        guest = new Guest(parts(), joining);
        return this;
    }

    /** What players can do. */
    public List<ActionInfo> actions() {
        return desk.actions();
    }

    /**
     * Has a player act at the start of the next frame's {@code INPUT}.
     * @param player from 1 up. A guest's actions go to the host, which takes each as that guest's own
     * @param action a value of an action's class, or its JSON: {@code {"action": "base:place", "with": {"prefab": "base:oak", "x": 4, "z": 9}}}
     * @param answer is told what came of it, during that frame, and must not drive the city
     */
    public void act(int player, Object action, Consumer<Ruling> answer) {
        if (guest != null) guest.act(action, answer);
        else desk.submit(player, action, answer);
    }

    /** What {@link #act} would do now. It changes nothing. */
    public Ruling preview(int player, Object action) {
        return desk.preview(player, action);
    }

    /** Notes each frame and action from now on, in place of any earlier recording. */
    public Recording record() {
        return desk.record(this::hash);
    }

    /**
     * Runs the frames and actions of a file. An action that is refused is a warning in the {@link #report}.
     *
     * @throws ProblemException if the file is at fault, or starts or ends with another hash than this city
     */
    public void replay(Path file) {
        Replay.play(file, desk, this::hash, session.problems::add);
    }

    /** The loaded entity with a stable id, or {@link Entity#NONE}. */
    public Entity find(long stableId) {
        return world.storage.find(stableId);
    }

    /** Does at once what the end of a tick does: definitions and placeholders become objects, and the deleted go. */
    public void settle() {
        session.scheduler.settle();
    }

    public World world() {
        return world;
    }

    /** For reading only: the world with every section loaded. While some are not, each call makes a copy of the whole city. */
    public World wholeWorld() {
        Storage whole = session.sections.whole();
        return whole == world.storage
                ? world
                : new EntityWorld(whole, world.workers, new Clock(world.clock.seed, false));
    }

    /** Makes this the one viewpoint, around which sections are loaded if the city streams. */
    public void lookAt(float x, float z) {
        if (guest != null) guest.lookAt(x, z);
        else session.streaming.metas.lookAt(x, z);
    }

    /** An id without a colon is the base game's. */
    public Prefabs prefabs() {
        return new PrefabView(Ids.BASE, session.prefabs);
    }

    /**
     * Each field of a prefab, and who set it.
     *
     * @throws ProblemException if there is no such prefab
     */
    public PrefabFacts explain(String prefab) {
        return PrefabFacts.of(session, prefab);
    }

    /**
     * Why the site that was given to {@link CityBuilder#createWatching} got its object.
     *
     * @throws ProblemException if nothing was placed there
     */
    public SiteFacts explainSite() {
        return SiteFacts.of(requireNonNull(session.watch, "the builder was told to watch no site"), session);
    }

    public Inspector inspector() {
        return new Inspector(session);
    }

    public Report report() {
        return session.report();
    }

    /** How many ticks have finished since the city was new. */
    public long ticks() {
        return world.clock.tick;
    }

    /** How many entities there are, loaded or not, without prefabs and meta entities. */
    public int entities() {
        return loadedEntities() + session.sections.unloadedEntities();
    }

    public int loadedEntities() {
        return Filter.of(world.storage, List.of(), List.of(Prefab.class, SectionTag.class)).chunks().stream()
                .mapToInt(Chunk::size)
                .sum();
    }

    /** Sixteen hexadecimal digits that are the same for cities whose saved components are the same. */
    public String hash() {
        return HexFormat.of().toHexDigits(session.sections.hash());
    }

    /** The height of the ground, in metres. Any thread may ask. */
    public float groundAt(double x, double z) {
        return session.geography.terrain().heightAt(x, z);
    }

    public List<SystemCost> costs() {
        return session.scheduler.cast.costs().stream()
                .map(cost -> new SystemCost(
                        cost.system(),
                        cost.mod(),
                        cost.runs(),
                        cost.nanos(),
                        cost.allocatedBytes(),
                        cost.commands(),
                        cost.skippedCommands(),
                        cost.entities()))
                .toList();
    }

    public Coverage coverage(String mod) {
        return new Coverage(this, mod);
    }

    /**
     * Saves atomically. A file that was there is kept, with {@code .bak} added to its name.
     *
     * @throws ProblemException if it was not written
     */
    public void save(Path file) {
        Output.writeKeepingBackup(file, session::write);
    }

    /** Writes what {@link #save} would. */
    public void writeSave(OutputStream out) throws IOException {
        session.write(out);
    }

    /** Writes a line of JSON for each object. */
    public void writeObjects(OutputStream out) throws IOException {
        new ObjectLines(session.sections.whole(), session.prefabs).write(out, world.workers);
    }

    @Override
    public void close() {
        if (host != null) host.dismissAll("the city was closed");
        if (guest != null) guest.leave();
        session.close();
    }
}
