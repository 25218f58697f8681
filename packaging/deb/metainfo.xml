<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <name>FreeCell Qt</name>
  <summary>FreeCell with readable cards and a solver</summary>
  <summary xml:lang="fr">FreeCell, avec des cartes lisibles et un solveur</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play the numbered deals with the mouse or the keyboard. Every move is saved as it is made. The solver gives hints, tells whether a game can still be won, and shows where a lost one went wrong.</p>
    <p xml:lang="fr">Jouez les donnes numérotées à la souris ou au clavier. Chaque coup est enregistré aussitôt. Le solveur donne des conseils, dit si la partie peut encore être gagnée, et montre où elle a été perdue.</p>
  </description>
  <launchable type="desktop-id">freecell-qt.desktop</launchable>
  <provides>
    <binary>freecell-qt</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{day}"/>
  </releases>
</component>
