//! Sends, copies or downloads what the page has made of the game.

use crate::page::share::{PICTURE_SIZE, ShareAction};
use crate::play::Export;
use crate::web::platform::share::{self, ShareOutcome};
use crate::web::platform::{address, clipboard, files, picture};

/// `None` if the player has called it off. `title` is for a file's name.
pub async fn deliver(export: Export, contents: String, title: &str) -> Option<ShareAction> {
    let link = || format!("{}#{contents}", address::base());
    let (done, no_picture) = (ShareAction::Done(export), ShareAction::NoPicture(export));
    Some(match export {
        Export::SendLink => match share::link(&link()).await {
            ShareOutcome::Done => done,
            ShareOutcome::Cancelled => return None,
            ShareOutcome::Unavailable => copy(Export::CopyLink, link()).await,
        },
        Export::CopyLink | Export::CopySharedLink => copy(export, link()).await,
        Export::CopyPgn | Export::CopyFen => copy(export, contents).await,
        Export::DownloadPgn => {
            files::download(title, "pgn", &contents);
            done
        }
        Export::CopyPicture => clipboard::copy_png(picture::png(contents, PICTURE_SIZE))
            .await
            .map_or(no_picture, |()| done),
        Export::DownloadPicture => {
            let Ok(png) = picture::png(contents, PICTURE_SIZE).await else {
                return Some(no_picture);
            };
            files::download_blob(title, "png", png.into());
            done
        }
    })
}

async fn copy(export: Export, contents: String) -> ShareAction {
    match clipboard::copy(&contents).await {
        true => ShareAction::Done(export),
        false => ShareAction::NotCopied(export, contents.into()),
    }
}
