use mazeways::{Board, Budget, Cell, Coordinates, Drawing, Figure, Generator, Grid, Maze};

use crate::random::Random;

fn sheet(figures: impl IntoIterator<Item = Figure>) -> Drawing {
    let mut drawing = Drawing::new(Coordinates::default());
    assert!(figures.into_iter().all(|figure| drawing.push(figure)));
    drawing
}

fn terminal(drawing: &Drawing, columns: usize, colour: bool) -> String {
    let mut text = Vec::new();
    drawing.write_terminal(&mut text, columns, colour).unwrap();
    String::from_utf8(text).unwrap()
}

fn svg(drawing: &Drawing) -> String {
    let mut text = Vec::new();
    drawing.write_svg(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn png(drawing: &Drawing) -> image::RgbImage {
    let mut bytes = Vec::new();
    drawing.write_png(&mut bytes).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgb8()
}

#[test]
fn every_figure_of_any_maze_is_well_formed() {
    for seed in 0..150 {
        let (maze, budget) = (Random::new(seed).small().maze(), Budget::new());
        let drawing = sheet([
            Figure::path(&maze, &maze.route(&budget).unwrap().unwrap_or_default()).unwrap(),
            Figure::shares(&maze.paths()).unwrap(),
            Figure::distances(&maze, &[maze.start()], &budget).unwrap(),
            Figure::inspection(&maze.inspect(&budget).unwrap()).unwrap(),
        ]);
        let text = svg(&drawing);
        assert!(
            roxmltree::Document::parse(&text).is_ok()
                && !text.contains("NaN")
                && !text.contains("inf")
        );
        let (plain, coloured) = (terminal(&drawing, 80, false), terminal(&drawing, 80, true));
        let stripped: String = format!("m{coloured}")
            .split('\x1b')
            .map(|part| part.split_once('m').unwrap().1)
            .collect();
        assert!(!plain.contains('\x1b') && coloured != plain);
        assert!(stripped.split_whitespace().eq(plain.split_whitespace()), "{plain}{stripped}");
        assert!(seed > 5 || png(&drawing).width() > 500);
    }
}

#[test]
fn the_png_has_the_walls_where_the_maze_does() {
    let maze = Generator::scatter(5, 8, None).mazes(1).unwrap().next().unwrap().unwrap();
    let image = png(&sheet([Figure::maze(&maze).unwrap()]));
    let is_wall = |x, y| image.get_pixel(x, y).0 == [43, 47, 56];
    let top = (0..image.height()).find(|&y| is_wall(image.width() / 2, y)).unwrap();
    let frame: Vec<u32> = (0..image.width()).filter(|&x| is_wall(x, top)).collect();
    let pitch = frame.len() as u32 / 8;
    for (row, col) in (0..5).flat_map(|row| (0..8).map(move |col| (row, col))) {
        let is_open = maze.grid().is_open(Cell::new(row as usize, col as usize));
        assert_ne!(
            is_wall(frame[0] + col * pitch + pitch / 2, top + row * pitch + pitch / 2),
            is_open
        );
    }
}

#[test]
fn a_caption_stays_text() {
    let caption = "</text><a href='x'>&amp;\0\x1b\u{ffff}]]>";
    let drawing = sheet([Figure::board(&Board::new(9, 9).unwrap()).unwrap().caption(caption)]);
    let text = svg(&drawing);
    let document = roxmltree::Document::parse(&text).unwrap();
    assert!(
        document.descendants().any(|node| node.text() == Some("</text><a href='x'>&amp;   ]]>"))
    );
    assert!(!terminal(&drawing, 80, false).contains('\x1b'));
}

#[test]
fn a_large_maze_is_reduced_to_the_terminal_and_a_vast_one_refused() {
    for generator in [
        Generator::perfect(601, 601),
        Generator::perfect(3, 30).fenced(),
        Generator::perfect(90, 90).fenced(),
    ] {
        let maze = generator.mazes(1).unwrap().next().unwrap().unwrap();
        let drawing =
            sheet([Figure::path(&maze, &maze.route(&Budget::new()).unwrap().unwrap()).unwrap()]);
        let text = terminal(&drawing, 80, false);
        assert!(
            text.lines().all(|line| line.chars().count() <= 80) && text.matches('S').count() == 2,
            "{text}"
        );
        assert!(svg(&drawing).len() < 1 << 20);
    }
    assert!(Figure::maze(&Maze::corner_to_corner(Grid::open(1, 4097).unwrap())).is_err());
    assert!(Figure::board(&Board::new(100_000, 100_000).unwrap()).is_err());
    assert!(png(&Drawing::default()).width() > 0);
}
