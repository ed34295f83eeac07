//! Each input form at two sizes, the second with ten times the cells.

use image::{GrayImage, ImageFormat, Luma};
use mazeways::{Ends, Reader, Role};

use crate::random::Random;
use crate::timing::time;

pub(crate) fn run() {
    let reader = Reader::new().ends(Ends::Neither).symbol(Role::Wall, "1").unwrap();
    for side in [1001, 3165] {
        let mut open = Random::new(1).braided(side - 2, 5).open;
        open.iter_mut().for_each(|row| *row = [&[false], &row[..], &[false]].concat());
        let open = [vec![vec![false; side]], open, vec![vec![false; side]]].concat();
        let text =
            |symbol: &dyn Fn(usize, usize) -> &'static str, [before, after]: [&str; 2]| -> String {
                (0..side)
                    .map(|row| {
                        format!(
                            "{before}{}{after}\n",
                            (0..side).map(|col| symbol(row, col)).collect::<String>()
                        )
                    })
                    .collect()
            };
        let plain =
            |wall, road, ends| text(&|row, col| if open[row][col] { road } else { wall }, ends);
        let fence = |row: usize, col: usize| {
            if open[row][col] { " " } else { [["+", "-"], ["|", " "]][row % 2][col % 2] }
        };
        let mut png = std::io::Cursor::new(Vec::new());
        let pixel = |x: u32, y: u32| Luma([255 * u8::from(open[y as usize / 2][x as usize / 2])]);
        GrayImage::from_fn(2 * side as u32, 2 * side as u32, pixel)
            .write_to(&mut png, ImageFormat::Png)
            .unwrap();
        for (form, input, rows) in [
            ("symbols", plain("#", ".", ["", ""]).into_bytes(), side),
            ("CSV", plain("1,", "0,", ["", ""]).into_bytes(), side),
            ("list", format!("[{}]", plain("1,", "0,", ["[", "],"])).into_bytes(), side),
            ("fence", text(&fence, ["", ""]).into_bytes(), side / 2),
            (
                "Moving AI",
                format!(
                    "type octile\nheight {side}\nwidth {side}\nmap\n{}",
                    plain("@", ".", ["", ""])
                )
                .into_bytes(),
                side,
            ),
            ("PNG, 4 pixels a cell", png.into_inner(), side),
        ] {
            time(&format!("{side}x{side}"), form, &(rows, rows), || {
                let maze = reader.read(&input).next().unwrap().unwrap().into_maze();
                (maze.grid().rows(), maze.grid().cols())
            });
        }
    }
}
