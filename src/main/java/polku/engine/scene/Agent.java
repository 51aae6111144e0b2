package polku.engine.scene;

/**
 * Someone with somewhere to go. An idle agent's goal is its start.
 *
 * @param index its position in the scene, and so its priority: 0 is the highest
 * @param size the side of the square of cells that it covers, right of and below its place
 * @param pace how many turns each of its moves takes
 */
public record Agent(int index, String name, int from, int to, int size, int pace) {}
